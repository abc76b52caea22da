"""OpenAI's chat completions, with each game as a model."""
