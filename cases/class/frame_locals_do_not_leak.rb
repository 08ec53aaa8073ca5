# Assigning in a body leaves an outer local of that name alone.
# rules: class.body-frame
size = :outer
module Tool
  size = :inner
  extra = size
  p extra
end

p size, local_variables
