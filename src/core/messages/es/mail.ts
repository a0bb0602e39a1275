export const mailErrors = {
  MAIL_SERVER_FAILED: 'No se ha podido usar el servidor {{protocol}}.',
  MAIL_SERVER_FAILED_network:
    'Error de red {{protocol}}: no se ha encontrado el servidor o no ha respondido a tiempo. Compruebe su nombre y su puerto.',
  MAIL_SERVER_FAILED_connection:
    'Error de conexión {{protocol}}: el servidor ha rechazado o cerrado la conexión. Compruebe el puerto y el modo de seguridad.',
  MAIL_SERVER_FAILED_security:
    'Error de seguridad {{protocol}}: no se ha podido establecer una conexión segura. Compruebe el modo de seguridad y que el servidor tenga un certificado válido para este nombre.',
  MAIL_SERVER_FAILED_authentication:
    'Error de autenticación {{protocol}}: el servidor ha rechazado el usuario o la contraseña. Muchos proveedores exigen aquí una contraseña de aplicación.',
  MAIL_SERVER_FAILED_server:
    'Error del servidor {{protocol}}: el servidor ha rechazado una solicitud. Puede que el buzón esté lleno o que el proveedor tenga una avería.',
  MAIL_SERVER_FAILED_privateHost:
    'El servidor {{protocol}} está en una red privada, a la que esta instalación no se conecta.',
  MAIL_NOT_SENT: 'El mensaje no se ha enviado: no se ha podido acceder al servidor de correo.',
  MAIL_NOT_SENT_rejected: 'El servidor de correo ha rechazado el mensaje: {{detail}}',
  MAIL_NOT_SENT_noEmails:
    'El mensaje no se ha enviado: a la suscripción no le quedan correos gestionados.',
  MAIL_NOT_SENT_unknown:
    'El servidor de correo recibió el mensaje y no respondió, así que puede haberse enviado. Pregunte al destinatario antes de reenviarlo.',
  MAIL_REFUSED: 'No se puede hacer esto con este correo.',
  MAIL_REFUSED_noAccount: 'No hay configuración IMAP. Añada primero una cuenta de correo.',
  MAIL_REFUSED_disconnected:
    'Esta cuenta está desconectada. Conéctela en Empresa, Sistema de correo.',
  MAIL_REFUSED_sendsCompanyMail:
    'Las notificaciones y las facturas salen por esta cuenta. Elija primero otra forma de enviarlas.',
  MAIL_REFUSED_tooManyAccounts_one:
    'Una empresa puede tener como máximo {{count}} cuenta de correo.',
  MAIL_REFUSED_tooManyAccounts_many:
    'Una empresa puede tener como máximo {{count}} cuentas de correo.',
  MAIL_REFUSED_tooManyAccounts_other:
    'Una empresa puede tener como máximo {{count}} cuentas de correo.',
  MAIL_REFUSED_alreadyLoading: 'Ya se está cargando',
  MAIL_REFUSED_notDraft: 'Este mensaje no es un borrador. Puede que ya se haya enviado.',
  MAIL_REFUSED_beingSent: 'Este mensaje se está enviando.',
  MAIL_REFUSED_notInTrash:
    'Solo se pueden restaurar o eliminar definitivamente los mensajes de la papelera.',
  MAIL_REFUSED_otherAccount: 'Un mensaje solo se puede mover a una carpeta de su misma cuenta.',
  MAIL_REFUSED_standardFolder: 'Es una carpeta estándar y no se puede eliminar.',
  MAIL_REFUSED_hasSubfolders: 'Elimine primero las carpetas que contiene.',
  MAIL_REFUSED_incomplete:
    'No se ha podido descargar el mensaje completo del servidor de correo, así que faltarían sus adjuntos.',
  CAMPAIGN_REFUSED: 'El estado de la campaña ya no lo permite.',
  CAMPAIGN_REFUSED_started: 'Una campaña ya iniciada no se puede cambiar así ni eliminar.',
  CAMPAIGN_REFUSED_noAudience: 'Nadie que haya aceptado correos comerciales cumple estos filtros.',
} as const;

export const mailProblems = {
  mailHost: 'Introduzca solo el nombre del servidor, como imap.example.com.',
  mailPasswordAgain:
    'Vuelva a introducir la contraseña, porque ha cambiado el servidor o el usuario.',
  mailAccountTaken: 'Esta dirección ya se ha añadido.',
  mailFolderName: 'El nombre de una carpeta no puede contener . / \\ % * ni ".',
  mailFolderTaken: 'Ya hay una carpeta con este nombre.',
  mailRecipient: 'Añada al menos un destinatario.',
  mailAddress: '{{address}} no es una dirección de correo válida.',
  mailFileTooLarge:
    'Archivo demasiado grande: los adjuntos pueden ocupar {{megabytes}} MB en total.',
  mailFileCount_one: 'Archivo rechazado: un mensaje puede llevar {{count}} adjunto.',
  mailFileCount_many: 'Archivo rechazado: un mensaje puede llevar {{count}} adjuntos.',
  mailFileCount_other: 'Archivo rechazado: un mensaje puede llevar {{count}} adjuntos.',
  mailFileProgram: 'Archivo rechazado: no se pueden enviar programas ni scripts por correo.',
  mailKeyword: '{{keyword}} no es una variable que se pueda usar aquí.',
  mailNoName: 'No se conoce el nombre del destinatario. Escríbalo en lugar de {{keyword}}.',
  mailPastTime: 'Elija un momento futuro.',
} as const;
