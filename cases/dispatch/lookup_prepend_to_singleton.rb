# A module prepended to a singleton class comes before singleton methods.
# rules: dispatch.lookup-order
module Front
  def size
    [:front, super]
  end
end

box = Object.new
def box.size
  :own
end

box.singleton_class.prepend(Front)
p box.size
