# A method anywhere among the ancestors beats the nearest hook.
# rules: dispatch.method-missing
module Kernel
  def distant
    :kernel
  end
end

box = Object.new
def box.method_missing(_)
  :missing
end

p box.distant
