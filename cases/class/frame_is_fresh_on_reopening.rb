# A reopened class does not see the earlier body's locals.
# rules: class.body-frame
class Box
  size = 1
  p size
end

class Box
  size ||= :fresh
  p size
end
