from leakcheck.editor import checker as checking
from leakcheck.editor.buffers import Buffer, Request


def test_a_check_that_takes_too_long_costs_only_itself(tmp_path, monkeypatch):
    def request(code):
        return Request(Buffer(tmp_path / "train.py", (code,), is_notebook=False))

    checker = checking.Checker()
    try:
        with monkeypatch.context() as patch:
            patch.setattr(checking, "TIME_LIMIT", 0.001)
            [refusal] = checker.submit(request("x = 1")).result().refusals
        assert refusal == "not checked: it took more than 0.001 seconds"
        assert checker.submit(request("x = 2")).result().buffer.cells == ("x = 2",)
    finally:
        checker.close()
