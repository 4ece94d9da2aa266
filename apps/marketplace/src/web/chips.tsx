import type { JSX } from 'preact';

interface ChipsProps {
  label: string;
  choices: string[];
  chosen: string;
  onChoose(choice: string): void;
}

/** A row of buttons of which one is pressed. */
export function Chips({ label, choices, chosen, onChoose }: ChipsProps): JSX.Element {
  return (
    <fieldset class="chips" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === chosen}
          onClick={() => onChoose(choice)}
        >
          {choice}
        </button>
      ))}
    </fieldset>
  );
}
