from .features import strongest

__all__ = ["strongest"]
