import '@fontsource-variable/inter/wght.css';
import './mantine.css';
import '@mantine/notifications/styles.layer.css';
import '#kit/theme/theme.css';
import { MantineProvider } from '@mantine/core';
import { ModalsProvider } from '@mantine/modals';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { pickLanguage } from '#core/languages.ts';
import { queryClient } from '#kit/api/query-client.ts';
import {
  chooseLanguage,
  i18n,
  savedLanguage,
  type MessageFile,
  startLanguages,
} from '#kit/language/i18n.ts';
import { theme, themeVariables } from '#kit/theme/theme.ts';
import { restoreCalendar } from './offline/saved-calendar.ts';
import { router } from './routes.tsx';

const messageFiles = import.meta.glob<MessageFile>('/src/**/messages/??.ts');

await Promise.all([
  startLanguages(messageFiles, ['kit', 'core', 'app', 'auth'], []),
  restoreCalendar(),
]);

// An invitation's link names the language that it was written in.
const linked = new URLSearchParams(location.search).get('language');
if (linked && !savedLanguage()) await chooseLanguage(pickLanguage([linked]));

// Browsers offer service workers only on https and on localhost.
if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  keepForOffline(i18n.language);
  i18n.on('languageChanged', keepForOffline);
}

function keepForOffline(language: string): void {
  navigator.serviceWorker
    .register(`/service-worker.js?language=${language}`)
    .catch((error: unknown) => console.warn('The app cannot be kept for offline use', error));
}

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <MantineProvider theme={theme} cssVariablesResolver={themeVariables} defaultColorScheme="auto">
      <QueryClientProvider client={queryClient}>
        <ModalsProvider>
          <RouterProvider router={router} />
          <Notifications limit={3} />
        </ModalsProvider>
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>,
);
