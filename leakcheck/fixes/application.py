"""The statements that fit a step and apply it, and how to take them apart."""

from __future__ import annotations

from dataclasses import dataclass

import libcst as cst

from leakcheck.core.fix import Edit
from leakcheck.fixes.calls import Call
from leakcheck.fixes.edits import delete_statement, replace, sole_statement
from leakcheck.fixes.reuse import assigned_name, assigned_names, later_uses, require_same_value
from leakcheck.fixes.syntax import (
    always_precedes,
    expect,
    is_bound,
    mentions,
    mentions_after,
    mentions_between,
    occurrences,
    parent,
    position,
    require,
    suite_of,
)
from leakcheck.lineage.trace import Step
from leakcheck.syntax import Site

_FAMILIES = {
    "scaler": "StandardScaler MinMaxScaler MaxAbsScaler RobustScaler PowerTransformer "
    "QuantileTransformer",
    "imputer": "SimpleImputer KNNImputer IterativeImputer Imputer",
    "reducer": "PCA KernelPCA TruncatedSVD IncrementalPCA FastICA NMF LinearDiscriminantAnalysis",
    "selector": "SelectKBest SelectPercentile SelectFromModel SelectFdr SelectFpr SelectFwe RFE "
    "RFECV VarianceThreshold SequentialFeatureSelector",
    "vectorizer": "CountVectorizer TfidfVectorizer TfidfTransformer",
    "sampler": "SMOTE SMOTENC ADASYN BorderlineSMOTE SVMSMOTE RandomOverSampler "
    "SMOTEENN SMOTETomek",
}
NOUNS = {name: noun for noun, names in _FAMILIES.items() for name in names.split()}
"""The steps that take rows they have not seen. An encoder would raise on a new category."""


@dataclass
class Application:
    """`outputs = step.fit_transform(inputs)`, or the same as a `fit` and then a `transform`."""

    kind: str
    fit: Call
    apply: Call
    step: Site
    """The variable that holds the step, or else its constructor."""
    outputs: list[Site]
    suffix: str

    @classmethod
    def read(cls, step: Step) -> Application:
        fit = apply = Call(step.site)
        require(fit.positional and not fit.keywords)
        holder = fit.receiver
        if fit.name == "fit":
            if not isinstance(parent(fit.site).node, cst.Expr):
                expect(holder.node, cst.Call)
                holder = assigned_name(fit.site)
            following = mentions_after(holder, fit.site)
            require(following)
            apply = Call(parent(parent(following[0])))
            require(apply.name == "transform" and not apply.keywords)
            require([rows.text for rows in apply.positional] == [fit.positional[0].text])
            require(suite_of(apply.site) is suite_of(fit.site))
            require(always_precedes(fit.site, apply.site))
            require_same_value(fit.positional[0], fit.site, apply.site)
        else:
            require(fit.name in ("fit_transform", "fit_resample", "fit_sample"))

        value, suffix = apply.site, ""
        if isinstance(parent(value).node, cst.Attribute):
            value, suffix = parent(parent(value)), ".toarray()"
            require(value.text == apply.site.text + suffix)
        applied = cls(step.name, fit, apply, holder, assigned_names(value), suffix)
        require(len(applied.outputs) == 1 + applied.resamples <= len(fit.positional))
        return applied

    @property
    def resamples(self) -> bool:
        return NOUNS[self.kind] == "sampler"

    @property
    def is_named(self) -> bool:
        return isinstance(self.step.node, cst.Name)

    def uses(self) -> list[Site]:
        return [use for output in self.outputs for use in later_uses(output, self.apply.site)]

    def substitute(self, uses: list[Site]) -> list[Edit]:
        """Put the step's inputs where its outputs were used."""
        inputs = {
            out.text: raw.text for out, raw in zip(self.outputs, self.fit.positional, strict=False)
        }
        return [replace(use, inputs[use.text]) for use in uses if inputs[use.text] != use.text]

    def dissolve(self, until: Site) -> tuple[str, list[Edit]]:
        """Leave only the unfitted step, to be used at `until`. Gives its name, and the edits."""
        for rows in self.fit.positional:
            require_same_value(rows, self.apply.site, until)
        two_calls = self.apply is not self.fit
        edits = [delete_statement(self.apply.site)] if two_calls else []
        if self.is_named:
            # Under a second name, or with other options, it is out of sight.
            for mention in mentions(self.step):
                if position(mention) < position(self.fit.site) and not is_bound(mention):
                    require(expect(parent(mention).node, cst.Attribute).attr.value != "set_params")
            require(not mentions_between(self.step, self.apply.site, until))
            name = self.step.text
        else:
            name = NOUNS[self.kind]
            require(not occurrences(self.step, name))
        if isinstance(self.fit.receiver.node, cst.Name):
            return name, [*edits, delete_statement(self.fit.site)]
        constructor = Call(self.fit.receiver).site
        statement = sole_statement(self.fit.site)
        require("#" not in statement.text)
        return name, [*edits, replace(statement, f"{name} = {constructor.text}")]
