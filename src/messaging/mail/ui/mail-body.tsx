import { Anchor, Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { mailFramePath, type WholeMail } from '../schemas.ts';
import classes from './mail.module.css';

const webAddress = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]])/;

export function MailBody({ mail }: { mail: WholeMail }): ReactNode {
  const { t } = useTranslation('mail');
  const [showsImages, setShowsImages] = useState(false);
  if (!mail.hasHtml)
    return (
      <div className={classes.text}>
        {mail.text.split(webAddress).map((part, index) =>
          index % 2 ? (
            <Anchor key={index} href={part} target="_blank" rel="noreferrer" underline="always">
              {part}
            </Anchor>
          ) : (
            part
          ),
        )}
      </div>
    );

  return (
    <>
      {mail.hasRemoteImages && !showsImages && (
        <Group gap="xs" px="md" pb="sm" wrap="nowrap">
          <Text size="xs" c="dimmed" flex={1}>
            {t('imagesBlocked')}
          </Text>
          <Button variant="default" size="xs" onClick={() => setShowsImages(true)}>
            {t('showImages')}
          </Button>
        </Group>
      )}
      <iframe
        // A new frame each time, because a changed address would add a step to the browser's history.
        key={`${mail.revision} ${mail.isComplete} ${showsImages}`}
        className={classes.frame}
        title={t('frameTitle')}
        sandbox="allow-popups allow-popups-to-escape-sandbox"
        src={`${mailFramePath}/${mail.id}${showsImages ? '?images=remote' : ''}`}
      />
    </>
  );
}
