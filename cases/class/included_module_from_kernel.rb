# A top-level module does not reopen one that lives in Kernel.
# rules: class.included-in-object
module Kernel
  module Tool
  end
end

module Tool
  p self
end
