<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min: number;
    max?: number;
    hint?: string;
    onchange: (value: number) => void;
  }

  let { label, value, min, max = 1e9, hint, onchange }: Props = $props();
</script>

<label class="field" title={hint}>
  {label}
  <input
    type="number"
    required
    {min}
    {max}
    {value}
    oninput={({ currentTarget }) => {
      if (currentTarget.validity.valid) onchange(currentTarget.valueAsNumber);
    }}
    onblur={({ currentTarget }) => (currentTarget.value = String(value))}
  />
</label>

<style>
  input {
    width: 5.5rem;
  }
</style>
