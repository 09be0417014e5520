"""gensim, whose models learn from the documents that they are built with."""

from leakcheck.libraries.api import Library, api

LIBRARY = Library("gensim")

NAMES = api("statistic", "Word2Vec FastText Doc2Vec", "sentences|documents:data")
