# An ordinary object cannot be the base of a module, and is asked nothing.
# rules: class.base-type
home = Object.new
def home.method_missing(name, *)
  p name
end

begin
  module home::Tool
  end
rescue TypeError => e
  p e.class
end
