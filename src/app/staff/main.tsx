import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles.css';
import '@mantine/dates/styles.css';
import '@mantine/notifications/styles.css';
import 'mantine-datatable/styles.css';
import '#kit/theme/theme.css';
import { MantineProvider } from '@mantine/core';
import { ModalsProvider } from '@mantine/modals';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from '#kit/api/query-client.ts';
import { type MessageFile, startLanguages } from '#kit/language/i18n.ts';
import { theme, themeVariables } from '#kit/theme/theme.ts';
import { router } from './routes.tsx';

const messageFiles = import.meta.glob<MessageFile>('/src/**/messages/??.ts');

await startLanguages(messageFiles, ['kit', 'core', 'app', 'auth'], []);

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
