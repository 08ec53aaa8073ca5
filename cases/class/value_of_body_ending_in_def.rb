# A body that ends in def yields the method's name.
# rules: class.body-value
value = module Tool
  def use
  end
end

p value
