# Any object with an exception method can be raised.
# rules: unwinding.raise
class Factory
  def exception(text = "default") = IOError.new(text)
end
[[Factory.new], [Factory.new, "given"]].each do |arguments|
  raise(*arguments)
rescue IOError => e
  puts e.message
end
