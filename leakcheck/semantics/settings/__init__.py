"""Where settings come from: command lines, configuration files and the environment."""
