# Reopening a module changes the classes that already include it.
# rules: class.reopen
module Tool
end

class Box
  include Tool
end

module Tool
  def use
    :used
  end
end

p Box.new.use
