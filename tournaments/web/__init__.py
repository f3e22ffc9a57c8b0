"""What views share: who may come in, rendering a page, and confirming a change."""
