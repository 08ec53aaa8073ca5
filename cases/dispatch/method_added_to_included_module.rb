# A warm site sees a method that is defined in a module which was included while still empty.
# rules: dispatch.call-cache
class Base
  def flavour; :base; end
end
class Box < Base; end
module Late; end
def ask(box)
  box.flavour
end
box = Box.new
p ask(box)
Box.include(Late)
module Late
  def flavour; :late; end
end
p ask(box)
