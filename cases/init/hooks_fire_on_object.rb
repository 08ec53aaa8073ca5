# A top-level def calls Object.method_added.
# rules: init.top-level-definitions
def Object.method_added(name) = p([self, name])
def helper; end
