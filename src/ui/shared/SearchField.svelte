<script lang="ts">
  let { value = $bindable() }: { value: string } = $props();
</script>

<label class="field">
  Search
  <input type="search" placeholder="মাথা, matha or mAthA" autocapitalize="off" spellcheck="false" bind:value />
</label>

<style>
  label {
    flex: 1 1 7rem;
  }
  input {
    width: 100%;
  }
</style>
