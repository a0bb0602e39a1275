// Mantine's styles come per component here, which keeps the page small on a phone.
import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles/baseline.css';
import '@mantine/core/styles/default-css-variables.css';
import '@mantine/core/styles/global.css';
import '@mantine/core/styles/UnstyledButton.css';
import '@mantine/core/styles/Loader.css';
import '@mantine/core/styles/Button.css';
import '@mantine/core/styles/Input.css';
import '@mantine/core/styles/Alert.css';
import '@mantine/core/styles/Skeleton.css';
import '@mantine/core/styles/Stack.css';
import '#kit/theme/theme.css';
import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from '#kit/api/query-client.ts';
import { type MessageFile, startLanguages } from '#kit/language/i18n.ts';
import { theme, themeVariables } from '#kit/theme/theme.ts';
import { reportToEmbedder } from './embed.ts';
import { Frame } from './frame.tsx';

const messageFiles = import.meta.glob<MessageFile>('/src/{core,kit,storefront/*}/messages/??.ts');

await startLanguages(messageFiles, ['kit', 'core', 'booking'], navigator.languages);

reportToEmbedder();

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <MantineProvider theme={theme} cssVariablesResolver={themeVariables} defaultColorScheme="auto">
      <QueryClientProvider client={queryClient}>
        <Frame />
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>,
);
