# A site that raised NoMethodError finds a method added to Kernel.
# rules: dispatch.call-cache
def read(item)
  item.weight
end

2.times do
  begin
    read(1)
  rescue NoMethodError => e
    p e.class
  end
end

module Kernel
  def weight
    :found
  end
end

p read(1)
