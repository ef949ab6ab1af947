<!-- @component Stands beside the scores of a model that has never been measured. -->
<script lang="ts"></script>

<p class="note">This model was never calibrated: its scores rank the labels, but are not chances of being right.</p>
