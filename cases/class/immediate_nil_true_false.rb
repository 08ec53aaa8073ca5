# Opening nil, true or false opens its class.
# rules: class.singleton-immediates
[nil, true, false].each do |value|
  class << value
    p self
  end
end
