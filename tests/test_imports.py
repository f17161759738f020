import graphlib

import grimp


def test_no_module_imports_itself_through_others():
    """import-linter's contracts hold whole packages, and would miss a circle within one."""
    graph = grimp.build_graph("snowcastle", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(imports)
