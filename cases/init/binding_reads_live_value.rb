# TOPLEVEL_BINDING follows every assignment in the main file.
# rules: init.main-locals-are-live
# requires: TOPLEVEL_BINDING
def peek = TOPLEVEL_BINDING.local_variable_get(:count)
count = 0
while count < 3
  count += 1
  p peek
end
