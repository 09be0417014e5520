from .features import design as design
