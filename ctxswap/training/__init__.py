"""One recipe per model. Training needs the `models` extra; the corpus readers do not."""
