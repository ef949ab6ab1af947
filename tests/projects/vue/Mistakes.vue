<template>
  <!-- @vue-expect-error There is no such attribute. -->
  <tagfall-suggest modle="jobs.tagfall" />
  <!-- @vue-expect-error `values` is an array. -->
  <tagfall-suggest values="2231" />
</template>
