import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  "new": "Új leltár",
  "defaultName": "Leltár, {{date}}",
  "create": "Létrehozás",
  "emptyTitle": "Még nincs leltár",
  "emptyText": "Számolja meg, mi van a polcokon, és helyesbítse az eltéréseket. Közben az eladás folytatódhat.",
  "includeZeroStock": "Készlet nélküli termékekkel együtt",
  "draftText": "Az indítás listázza a megszámolandó termékeket itt: {{location}}.",
  "start": "Számlálás indítása",
  "cancel": "Leltár visszavonása",
  "cancelQuestion": "Visszavonja ezt: {{name}}?",
  "cancelConsequence": "A készlet nem változik, és a számlálás nem folytatható.",
  "keep": "Megtartom",
  "complete": "Lezárás",
  "completeTitle": "Leltár lezárása",
  "completed": "Leltár lezárva",
  "applyAdjustments": "Készlet igazítása a számláláshoz",
  "applyHint": "A számlálás óta történt eladásokat figyelembe vesszük. Kikapcsolva a számlálás csak feljegyzés marad.",
  "uncounted_one": "{{count}} terméket nem számoltak meg, ez változatlan marad.",
  "uncounted_other": "{{count}} terméket nem számoltak meg, ezek változatlanok maradnak.",
  "applied": "A készletet a számláláshoz igazítottuk.",
  "notApplied": "A készlet nem változott.",
  "progress": "Megszámolva",
  "progressText": "{{counted}} / {{total}} megszámolva",
  "varianceTotal": "Eltérés beszerzési áron: {{value}}",
  "scan": "Olvasson be vonalkódot, vagy keressen",
  "scanned": "{{name}}: {{quantity}}",
  "addProduct": "Talált valamit, ami nincs a listán?",
  "system": "Nyilvántartva: {{quantity}}",
  "counted": "Megszámolva: {{name}}",
  "countedPlain": "Megszámolva: {{quantity}}",
  "asExpected": "Egyezik: {{name}}",
  "uncount": "Számlálás visszavonása: {{name}}",
  "note": "Megjegyzés: {{name}}",
  "matches": "Egyezik",
  "showMore": "Továbbiak",
  "views": {
    "all": "Mind",
    "open": "Hátralévő",
    "variance": "Eltérések"
  },
  "statuses": {
    "draft": "Piszkozat",
    "in_progress": "Folyamatban",
    "completed": "Lezárva",
    "cancelled": "Visszavonva"
  }
};
