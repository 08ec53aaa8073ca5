# A singleton method cannot be defined on an Integer.
# rules: class.singleton-immediates
number = 1
begin
  def number.extra
  end
rescue TypeError => e
  p e.class
end
