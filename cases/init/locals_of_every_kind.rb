# Locals made by for, rescue, multiple assignment and patterns are included.
# rules: init.main-locals
# requires: TOPLEVEL_BINDING
for index in [1]; end
begin; rescue => error; end
first, *rest = 1, 2
case [3]
in [matched] then nil
end
p TOPLEVEL_BINDING.local_variables.sort
