import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Le damos la bienvenida a Daybook',
  tabs: {
    login: 'Entrar',
    register: 'Registrarse',
    forgot: 'Olvidé la contraseña',
  },
  fields: {
    companyName: 'Nombre de la empresa',
    name: 'Su nombre',
    password: 'Contraseña',
    newPassword: 'Nueva contraseña',
    confirmation: 'Confirme la contraseña',
    currentPassword: 'Contraseña actual',
    company: 'Empresa',
  },
  busy: {
    signingIn: 'Iniciando sesión…',
    loadingData: 'Cargando los datos…',
    registering: 'Registrando…',
    sendingCode: 'Enviando el código…',
    checkingCompany: 'Comprobando la empresa…',
    checkingEmail: 'Comprobando el correo…',
    verifyingCode: 'Verificando el código…',
    resetting: 'Restableciendo la contraseña…',
  },
  login: {
    submit: 'Iniciar sesión',
    done: 'Ha iniciado sesión',
    failed: 'No se ha podido iniciar sesión',
  },
  register: {
    sendCode: 'Enviar código de verificación',
    submit: 'Crear cuenta',
    loginFailed: 'Su empresa está registrada, pero no se ha podido iniciar sesión. Inicie sesión.',
  },
  code: {
    label: 'Código de verificación',
    digit: 'Cifra {{position}}',
    sent: 'Código enviado',
    verified: 'Código verificado',
    email: 'Hemos enviado un código de 5 cifras a {{email}}.',
    outbox:
      'Esta instalación aún no tiene servidor de correo. El código para {{email}} aparece en el terminal donde se ejecuta Daybook y se guarda en la carpeta outbox, dentro de su carpeta de datos.',
    expires: 'Caduca a las {{time}}',
    attemptsLeft: 'Intentos restantes: {{attempts}}',
    resend: 'Reenviar',
  },
  forgot: {
    next: 'Siguiente',
    sendCode: 'Enviar código',
    verify: 'Verificar código',
    submit: 'Restablecer contraseña',
    done: 'Contraseña restablecida. Ya puede iniciar sesión.',
    step: 'Paso {{step}} de 4',
  },
  profile: {
    title: 'Perfil',
    details: 'Datos personales',
    photo: 'Foto',
    emailNeedsPassword: 'Iniciará sesión con la nueva dirección. Confírmela con su contraseña.',
    saved: 'Perfil guardado',
    changePassword: 'Cambiar contraseña',
    passwordChanged: 'Contraseña cambiada. Se ha cerrado la sesión en sus otros dispositivos.',
  },
  invitation: {
    title: 'Únase a {{company}} en Daybook',
    text: 'Hola, {{name}}. Elija una contraseña y, a partir de entonces, inicie sesión como {{email}}.',
    validity_one: 'El enlace sirve una sola vez, durante {{count}} día.',
    validity_many: 'El enlace sirve una sola vez, durante {{count}} días.',
    validity_other: 'El enlace sirve una sola vez, durante {{count}} días.',
    choose: 'Elija una contraseña',
    submit: 'Guardar y entrar',
    toLogin: 'Ir al inicio de sesión',
  },
  mail: {
    subject: '{{code}} es su código de Daybook',
    registration_one:
      'Introduzca este código para terminar de registrarse. Es válido durante {{count}} minuto.',
    registration_many:
      'Introduzca este código para terminar de registrarse. Es válido durante {{count}} minutos.',
    registration_other:
      'Introduzca este código para terminar de registrarse. Es válido durante {{count}} minutos.',
    'customer-sign-in_one':
      'Introduzca este código en la página de reservas para iniciar sesión. Es válido durante {{count}} minuto.',
    'customer-sign-in_many':
      'Introduzca este código en la página de reservas para iniciar sesión. Es válido durante {{count}} minutos.',
    'customer-sign-in_other':
      'Introduzca este código en la página de reservas para iniciar sesión. Es válido durante {{count}} minutos.',
    'password-reset_one':
      'Introduzca este código para elegir una nueva contraseña. Es válido durante {{count}} minuto.',
    'password-reset_many':
      'Introduzca este código para elegir una nueva contraseña. Es válido durante {{count}} minutos.',
    'password-reset_other':
      'Introduzca este código para elegir una nueva contraseña. Es válido durante {{count}} minutos.',
    ignore: 'Si no lo ha pedido, puede ignorar este mensaje.',
  },
};
