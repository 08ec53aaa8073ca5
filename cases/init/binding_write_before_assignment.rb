# A value written before the local's first assignment is not reset.
# rules: init.main-locals-are-live
# requires: TOPLEVEL_BINDING
TOPLEVEL_BINDING.local_variable_set(:setting, :early)
setting ||= :default
p setting
