import {
  DragDropContext,
  Draggable,
  Droppable,
  type DropResult,
  type ResponderProvided,
} from '@hello-pangea/dnd';
import { Box, Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useNumbers } from '#kit/report/use-numbers.ts';
import { useSession } from '#kit/session/use-session.ts';
import { type Stage, stages } from '../rules/states.ts';
import type { Opportunity, Pipeline } from '../schemas/opportunities.ts';
import { LoseDialog } from './opportunity-form.tsx';
import { partyOf } from './opportunity-list.tsx';
import { Due, Named } from './parts.tsx';
import { useTotals } from './use-totals.ts';
import classes from './crm.module.css';

type Props = { pipeline: Pipeline; onOpen: (id: string) => void; onMore: (stage: Stage) => void };

export function PipelineBoard({ pipeline, onOpen, onMore }: Props): ReactNode {
  const { t } = useTranslation('crm');
  const totals = useTotals();
  const { run } = useAction();
  // A dropped card stays where it was put until the server has answered.
  const [moves, setMoves] = useState<Record<string, Stage | undefined>>({});
  const [losing, setLosing] = useState<Opportunity | null>(null);
  const cards = pipeline.stages.flatMap((column) => column.cards);
  const stageOf = ({ id, stage }: Opportunity): Stage =>
    id === losing?.id ? 'closed_lost' : (moves[id] ?? stage);

  async function save({ id, stage }: Opportunity, next: Stage): Promise<void> {
    try {
      await client.opportunities.update({ id, stage: next, expected: { stage } });
      await refreshShown(api.opportunities.key());
    } finally {
      setMoves((others) => ({ ...others, [id]: undefined }));
    }
  }

  function drop({ draggableId, destination }: DropResult, { announce }: ResponderProvided): void {
    const card = cards.find(({ id }) => id === draggableId);
    const next = stages.find((stage) => stage === destination?.droppableId);
    if (!card || !next || next === stageOf(card)) return announce(t('pipeline.putBack'));
    announce(t('opportunities.moved', { name: card.name, stage: t(`stages.${next}`) }));
    if (next === 'closed_lost') return setLosing(card);
    setMoves((others) => ({ ...others, [card.id]: next }));
    run(() => save({ ...card, stage: stageOf(card) }, next));
  }

  function tellPlace(droppableId: string | undefined, { announce }: ResponderProvided): void {
    const stage = stages.find((each) => each === droppableId);
    announce(stage ? t('pipeline.over', { stage: t(`stages.${stage}`) }) : t('pipeline.putBack'));
  }

  return (
    <DragDropContext
      dragHandleUsageInstructions={t('pipeline.howToDrag')}
      onDragEnd={drop}
      onDragStart={({ source }, provided) => tellPlace(source.droppableId, provided)}
      onDragUpdate={({ destination }, provided) => tellPlace(destination?.droppableId, provided)}
    >
      <div className={classes.board}>
        {pipeline.stages.map(({ stage, count, totals: sums, cards: sent }) => (
          <section key={stage} aria-label={t(`stages.${stage}`)} className={classes.column}>
            <Box px={4} pb="xs">
              <Named name={`${t(`stages.${stage}`)} · ${count}`} under={totals(sums)} />
            </Box>
            <Droppable droppableId={stage}>
              {(area, { isDraggingOver }) => (
                <div
                  ref={area.innerRef}
                  {...area.droppableProps}
                  className={classes.cards}
                  data-over={isDraggingOver || undefined}
                >
                  {cards
                    .filter((card) => stageOf(card) === stage)
                    .map((card, index) => (
                      <OpportunityCard
                        key={card.id}
                        card={card}
                        index={index}
                        onOpen={() => onOpen(card.id)}
                      />
                    ))}
                  {area.placeholder}
                </div>
              )}
            </Droppable>
            {count > sent.length && (
              <Button variant="subtle" size="xs" onClick={() => onMore(stage)}>
                {t('pipeline.more', { number: count - sent.length })}
              </Button>
            )}
          </section>
        ))}
      </div>
      {losing && <LoseDialog opportunity={losing} onClose={() => setLosing(null)} />}
    </DragDropContext>
  );
}

function OpportunityCard({
  card,
  index,
  onOpen,
}: {
  card: Opportunity;
  index: number;
  onOpen: () => void;
}): ReactNode {
  const { can } = useSession();
  const format = useFormat();
  const { percent } = useNumbers();
  return (
    <Draggable draggableId={card.id} index={index} isDragDisabled={!can('crm.edit')}>
      {(provided) => (
        // Not a real button, whose own handling of Space would stand in the way of lifting it.
        <div
          ref={provided.innerRef}
          role="button"
          tabIndex={0}
          {...provided.draggableProps}
          {...provided.dragHandleProps}
          className={classes.card}
          onClick={onOpen}
          onKeyDown={(event) => event.key === 'Enter' && !event.defaultPrevented && onOpen()}
        >
          <Named name={card.name} under={partyOf(card)} />
          <Group justify="space-between" gap={4} my={6}>
            <Text span size="sm" fw={600} className="numeric">
              {format.money(card.value, card.currency)}
            </Text>
            {!card.closedDate && percent(card.probability)}
          </Group>
          <Text size="xs" c="dimmed">
            <Due date={card.closedDate ?? card.expectedCloseDate} isOverdue={card.isOverdue} />
          </Text>
          <Text size="xs" c="dimmed">
            {card.assigneeName}
          </Text>
        </div>
      )}
    </Draggable>
  );
}
