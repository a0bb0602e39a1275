// What people and other products call a column, in our eight languages. Case, accents and
// punctuation do not count. Of two columns for one field, the one named earlier here is read.
import type { Field, fieldsOfKind } from './fields.ts';

const customer =
  'client|customer|client name|customer name|patient|guest|ügyfél|vendég|páciens|ügyfél neve|vendég neve|kunde|kundin|kundenname|cliente|paciente|nom du client|nume client|klient|zákazník';
const name =
  'full name|name|display name|teljes név|név|vollständiger name|nombre completo|nombre y apellidos|nombre|nom complet|nom et prénom|nom|nome completo|nome e cognome|nominativo|nome|nume complet|nume și prenume|nume|celé meno|meno a priezvisko|meno';
const service =
  'service name|service|treatment|szolgáltatás neve|szolgáltatás|kezelés|dienstleistung|leistung|behandlung|servicio|tratamiento|prestation|soin|servizio|trattamento|serviciu|tratament|služba|ošetrenie';
const title = 'megnevezés|elnevezés|bezeichnung|désignation|libellé|denumire|názov';
const notes =
  'notes|note|memo|comments|comment|remarks|megjegyzések|megjegyzés|jegyzet|notizen|notiz|bemerkungen|bemerkung|kommentar|notas|nota|observaciones|comentarios|remarques|commentaire|commentaires|osservazioni|observații|notițe|poznámky|poznámka';

/** What a card was worth at first, as against what is left. */
export const faceValueWords =
  'value|amount|érték|összeg|wert|betrag|valor|importe|valeur|montant|valore|importo|valoare|hodnota';
/** Beside a quantity, these are the worth of the whole stock. */
export const sumWords = 'amount|total|összeg|betrag|importe|montant|importo|sumă';

export const headerWords: Record<Field, string> = {
  id: 'id|client id|customer id|square customer id|service id|token|appt ref|booking reference|reference|reference id|azonosító|kundennummer|referencia|référence|codice cliente',
  name: `${name}|${title}`,
  firstName:
    'first name|given name|forename|keresztnév|utónév|vorname|nombre de pila|prénom|prenume|krstné meno',
  middleName:
    'middle name|additional name|középső név|második utónév|weitere vornamen|segundo nombre|deuxième prénom|secondo nome',
  lastName:
    'last name|surname|family name|vezetéknév|családnév|nachname|familienname|apellidos|apellido|primer apellido|apellido 1|segundo apellido|apellido 2|nom de famille|cognome|nume de familie|priezvisko',
  email:
    'email|email address|mail|email 2 address|email 3 address|email cím|elektronikus levélcím|email adresse|correo|correo electrónico|courriel|adresse email|adresse de messagerie|posta elettronica|indirizzo email|adresă de email|emailová adresa',
  phone:
    'mobile number|mobile phone|mobile|cell phone|cell|mobiltelefon|mobilszám|mobil|handy|handynummer|mobilnummer|móvil|teléfono móvil|celular|portable|téléphone portable|téléphone mobile|cellulare|telefon mobil|phone number|phone|telephone|telephone number|tel|primary phone|home phone|business phone|other phone|telefonszám|telefon|otthoni telefon|munkahelyi telefon|telefonnummer|telefon privat|teléfono|numéro de téléphone|numero di telefono|număr de telefon|telefónne číslo',
  dateOfBirth:
    'date of birth|birthday|birth date|dob|born|születési dátum|születési idő|születésnap|született|geburtsdatum|geburtstag|fecha de nacimiento|cumpleaños|date de naissance|anniversaire|data di nascita|compleanno|data nașterii|zi de naștere|dátum narodenia|narodeniny',
  gender: 'gender|sex|nem|neme|geschlecht|género|sexo|sexe|genre|sesso|genere|gen|pohlavie',
  language: 'language|nyelv|sprache|idioma|langue|lingua|limbă|jazyk',
  status: 'status|állapot|státusz|estado|statut|état|stato|stare|stav',
  blocked: 'blocked|tiltott|letiltva|gesperrt|bloqueado|bloqué|bloccato|blocat|blokovaný',
  notes,
  moreNotes: 'block reason|tags|labels|referral source|prepayments|fees charged|outstanding|fax',
  alert:
    'alert|staff alert|allergies|allergy|figyelmeztetés|allergia|warnung|allergien|alerta|alergias|alerte|avviso|allergie|alergii|upozornenie|alergie',
  emailConsent:
    'accepts marketing|email subscription status|email marketing|marketing consent|newsletter|hírlevél|boletín|werbung per email',
  smsConsent: 'accepts sms marketing|sms marketing|sms consent',
  createdAt:
    'added|created|created date|created at|date added|customer since|first visit|létrehozva|felvéve|erstellt|erstellt am|fecha de alta|créé le|date de création|data di creazione|data creării|vytvorené',
  companyName:
    'company|company name|organization name|organization 1 name|cég|cégnév|firma|unternehmen|empresa|société|entreprise|azienda|companie|spoločnosť',
  taxNumber:
    'tax number|vat number|adószám|steuernummer|ust idnr|nif|numéro de tva|partita iva|codice fiscale|cui|cod fiscal|dič',
  address:
    'address|street|street address 1|street address 2|address 1 street|home street|apartement suite|apartment suite|area|cím|lakcím|utca|adresse|straße|anschrift|dirección|rue|indirizzo|adresă|ulica',
  zip: 'post code|postal code|zip|zip code|address 1 postal code|home postal code|irányítószám|plz|postleitzahl|código postal|code postal|cap|cod poștal|psč',
  city: 'city|town|address 1 city|home city|város|település|ort|stadt|ciudad|localidad|ville|città|oraș|localitate|mesto',
  country: 'country|address 1 country|home country region|ország|land|país|pays|paese|țară|krajina',
  category: 'category name|category|categories|kategória|csoport|kategorie|categoría|catégorie',
  description: `description|leírás|beschreibung|descripción|descrizione|descriere|popis|${notes}`,
  duration:
    'duration|duration minutes|length|minutes|időtartam|hossz|perc|dauer|minuten|duración|durée|durata|durată|trvanie|dĺžka',
  price:
    'retail price|price|gross price|selling price|net sales|amount|total|ár|bruttó ár|eladási ár|összeg|preis|bruttopreis|verkaufspreis|betrag|precio|pvp|importe|prix|prix ttc|tarif|montant|prezzo|importo|preț|sumă|cena',
  premiumPrice: 'premium price',
  vipPrice: 'vip price',
  vatRate: 'vat|vat rate|tax rate|áfa|áfakulcs|mwst|ust|mehrwertsteuer|steuersatz|iva|tva|dph',
  vatFlag: '',
  active: 'active|enabled|aktív|activo|actif|attivo|activ|aktívny',
  employee:
    'team member|employee|employees|staff|staff member|provider|stylist|therapist|munkatárs|munkatársak|dolgozó|fodrász|mitarbeiter|mitarbeiterin|empleado|profesional|employé|collaborateur|praticien|dipendente|operatore|angajat|zamestnanec|pracovník',
  variation: 'variation name|variation|variant|változat|variante|variantă',
  barcode:
    'barcode|gtin|ean|upc|sku|vonalkód|cikkszám|strichcode|artikelnummer|código de barras|code barres|codice a barre|cod de bare|čiarový kód',
  unit: 'unit|egység|mértékegység|mennyiségi egység|einheit|unidad|unité|unità|unitate|um|jednotka',
  cost: 'default unit cost|unit cost|cost|supply price|purchase price|beszerzési ár|einkaufspreis|coste|precio de compra|prix d’achat|costo|prezzo di acquisto|preț de achiziție|nákupná cena',
  quantity:
    'quantity|qty|stock|opening stock|in stock|készlet|nyitókészlet|mennyiség|darabszám|bestand|lagerbestand|menge|existencias|cantidad|quantité|giacenza|quantità|stoc|cantitate|zásoba|množstvo',
  code: 'code|gift card code|voucher code|card number|number|kód|utalványkód|sorszám|gutscheincode|nummer|código|número|codice|cod|číslo',
  balance: `balance|remaining|remaining value|remaining balance|current balance|remaining amount|egyenleg|guthaben|restwert|saldo|solde|sold|zostatok|${faceValueWords}`,
  spent:
    'redeemed|redeemed amount|amount redeemed|redeemed on|used|amount used|spent|beváltva|beváltott összeg|felhasznált összeg|eingelöst|eingelöst am|canjeado|utilisé|utilizzato|riscattato|utilizat|folosit|uplatnené|vyčerpané',
  currency: 'currency|pénznem|deviza|währung|moneda|devise|valuta|mena',
  validUntil:
    'valid until|expiry date|expiry|expires|expiration date|lejárat|érvényes|érvényesség|gültig bis|ablaufdatum|válido hasta|caducidad|valable jusqu’au|date d’expiration|valido fino al|scadenza|valabil până la|platnosť do',
  customer,
  date: 'scheduled date|appointment date|date|start date|day|dátum|nap|datum|fecha|jour|data|giorno',
  time: 'appt slot|start time|time|start|from|időpont|kezdés|kezdet|idő|uhrzeit|beginn|zeit|hora|inicio|heure|début|ora|orario|inizio|început|čas|začiatok',
  endTime: 'end time|end|to|vége|befejezés|ende|fin|hora de fin|heure de fin|fine|sfârșit|koniec',
  service,
  location:
    'location|branch|helyszín|telephely|üzlet|standort|filiale|ubicación|centro|établissement|lieu|sede|locație|prevádzka|pobočka',
  cancellationReason:
    'cancellation reason|lemondás oka|stornogrund|motivo de cancelación|motif d’annulation|motivo della cancellazione|motivul anulării|dôvod zrušenia',
  paid: 'paid|fizetve|bezahlt|pagado|payé|pagato|plătit|zaplatené',
  source:
    'source|lead source|referral source|forrás|quelle|origen|fuente|origine|fonte|sursă|zdroj',
  website:
    'website|web|url|website 1 value|web page|weboldal|honlap|webseite|sitio web|site web|sito web|webová stránka',
  tags: 'tags|labels|címkék|schlagwörter|etiquetas|étiquettes|etichette|etichete|štítky',
  jobTitle:
    'job title|position|organization title|beosztás|pozíció|cargo|poste|fonction|ruolo|funcție|pozícia',
};

/** What a header means in one kind of file only. */
export const kindWords: Record<keyof typeof fieldsOfKind, Partial<Record<Field, string>>> = {
  customers: { name: customer },
  services: { name: `${service}|title`, duration: 'time|idő|zeit|tiempo|temps|tempo|timp|čas' },
  products: {
    name: 'item name|product name|product|item|terméknév|termék neve|termék|produkt|produktname|artikel|producto|artículo|produit|article|prodotto|articolo|produs|výrobok|title',
  },
  giftCards: {
    name: 'title',
    customer: `owner|holder|recipient|tulajdonos|inhaber|titular|titulaire|titolare|majiteľ|${name}`,
  },
  leads: { name: `lead|contact|érdeklődő|kontakt|contacto|contatto|${customer}` },
  appointments: { customer: name },
};

/** Headers that hold a number or a name of their own. */
export const headerPatterns: ReadonlyArray<readonly [Field, RegExp]> = [
  ['email', /^e-?mail \d+( - value)?$/i],
  ['phone', /^(phone|telefon) \d+( - value)?$/i],
  ['quantity', /^(current quantity|opening stock|nyitókészlet):? .+/i],
  ['vatFlag', /^tax - .*\([\d.,]+ ?%\)$/i],
];
