// What people write for a choice, in our eight languages. Case, accents and punctuation do not count.
export const cellWords = {
  flag: {
    yes: 'yes|y|true|1|x|subscribed|igen|i|igaz|ja|j|wahr|sí|verdadero|oui|vrai|vero|da|adevărat|áno|pravda',
    no: 'no|n|false|0|unsubscribed|bounced|nem|hamis|nein|falsch|falso|non|faux|nu|fals|nie|nepravda',
    unknown: 'unknown',
  },
  gender: {
    female:
      'female|f|woman|w|ž|nő|női|weiblich|frau|mujer|femenino|femme|féminin|donna|femmina|femminile|femeie|žena',
    male: 'male|m|man|h|ffi|varón|férfi|männlich|mann|herr|hombre|masculino|homme|masculin|uomo|maschio|maschile|bărbat|muž',
    other: 'other|non-binary|egyéb|divers|otro|autre|altro|altul|iné',
    unknown:
      'unknown|unspecified|not specified|prefer not to say|undisclosed|nincs megadva|meghatározatlan|keine angabe',
  },
  customerStatus: {
    active: 'active|aktív|activo|actif|attivo|activ|aktívny',
    inactive: 'inactive|inaktív|inactivo|inactif|inattivo|inactiv|neaktívny',
    blocked: 'blocked|tiltott|letiltva|gesperrt|bloqueado|bloqué|bloccato|blocat|blokovaný',
  },
  visitStatus: {
    active:
      'active|new|booked|confirmed|arrived|started|aktív|új|foglalt|megerősítve|neu|gebucht|bestätigt|nueva|reservada|confirmada|nouveau|réservé|confirmé|nuovo|prenotato|confermato|nou|programat|confirmat|nová|potvrdená|scheduled|accepted|pending|unconfirmed|not confirmed|lefoglalva|visszaigazolva|geplant|reservado|confirmado|pendiente|prenotata|confermata|nouă|programată|potvrdené|potvrdený|rezervované',
    completed:
      'completed|complete|done|paid|befejezve|befejezett|teljesítve|kész|abgeschlossen|erledigt|completada|terminé|completato|finalizat|dokončená|checked out|attended|finished|megjelent|fizetve|erschienen|bezahlt|completado|realizada|finalizada|effectué|completata|eseguito|finalizată|efectuat|dokončené|dokončený|vybavené',
    cancelled:
      'cancelled|canceled|lemondva|lemondott|törölve|storniert|abgesagt|cancelada|annulé|annullato|anulat|zrušená|late cancel|cancelled by client|lemondta|cancelado|anulada|annullata|disdetto|anulată|zrušené|zrušený',
    'no-show':
      'no show|nem jelent meg|nicht erschienen|no se presentó|absent|assente|neprezentat|nedostavil sa|missed|did not attend|nem jött el|no asistió|no presentado|non présenté|non presentato|neprezentare|nedostavila sa|neprišiel|neprišla',
  },
  cardStatus: {
    usable:
      'active|valid|unused|unredeemed|aktív|érvényes|gültig|offen|activa|válida|actif|valide|attiva|valida|activă|aktívna|platná',
    ended:
      'redeemed|used|spent|expired|void|voided|cancelled|canceled|refunded|inactive|beváltva|beváltott|felhasználva|lejárt|eingelöst|abgelaufen|storniert|canjeada|caducada|utilisé|utilisée|expiré|expirée|usata|scaduta|folosit|expirat|uplatnená|použitá',
  },
  unit: {
    pc: 'pc|pcs|piece|pieces|each|ea|db|darab|stk|stück|ud|unidad|pièce|pz|pezzo|buc|ks',
    box: 'box|doboz|schachtel|caja|boîte|scatola|cutie|krabica',
    pack: 'pack|csomag|packung|paquete|paquet|confezione|pachet|balenie',
    set: 'set|szett|készlet|juego|lot|sada',
    bottle: 'bottle|flakon|üveg|palack|flasche|botella|flacon|bouteille|flacone|sticlă|fľaša',
    tube: 'tube|tubus|tubo|tub|tuba',
    ml: 'ml',
    l: 'l|litre|liter',
    g: 'g|gram|gramm',
    kg: 'kg',
    m: 'm',
    cm: 'cm',
    hour: 'hour|h|óra',
    day: 'day|nap',
    month: 'month|hónap',
    year: 'year|év',
  },
  leadStatus: {
    new: 'neu|nuevo|nouveau|nuovo|nou|nový',
    contacted: 'kontaktiert|contactado|contacté|contattato|contactat|kontaktovaný',
    qualified: 'qualifiziert|cualificado|qualifié|qualificato|calificat|kvalifikovaný',
    unqualified:
      'unqualifiziert|no cualificado|non qualifié|non qualificato|necalificat|nekvalifikovaný',
    lost: 'verloren|perdido|perdu|perso|pierdut|stratený',
    converted: 'won|umgewandelt|convertido|converti|convertito|convertit',
  },
  leadSource: {
    website: 'web|honlap|webseite|sitio web|site web|sito web',
    social_media: 'social|facebook|instagram|tiktok',
    email_campaign: 'email|newsletter|hírlevél',
    referral: 'empfehlung|recomendación|recommandation|passaparola|recomandare|odporúčanie',
    cold_call: 'call|phone|telefon',
    event: 'veranstaltung|evento|événement|eveniment|podujatie',
    partner: 'socio|partenaire|partener',
    advertisement:
      'ad|ads|advertising|reklám|werbung|publicidad|publicité|pubblicità|reclamă|reklama',
    other: 'sonstiges|otro|autre|altro|altul|iné',
  },
  other: {
    openPrice: 'variable|varies|változó|egyedi|variabel|variabile|variabil|variabilná',
    walkIn:
      'walk-in|walk-in client|guest|betérő|betérő vendég|laufkundschaft|laufkunde|sin cita|sans rendez-vous|senza appuntamento|fără programare|bez objednania',
    total:
      'total|totals|grand total|subtotal|sum|összesen|mindösszesen|végösszeg|summe|gesamt|gesamtsumme|insgesamt|suma|total général|somme|totale|total general|spolu|celkom',
    exempt: 'exempt|aam|tam|mentes|adómentes|steuerfrei|exento|exonéré|esente|scutit|oslobodené',
    plainVariation: 'regular|standard|default|normal',
  },
} as const;
