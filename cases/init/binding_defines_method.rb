# A method defined through TOPLEVEL_BINDING goes to Object, even under instance_eval.
# rules: init.toplevel-binding-definitions
# requires: TOPLEVEL_BINDING
Object.new.instance_eval { eval("def helper; end", TOPLEVEL_BINDING) }
p method(:helper).owner
