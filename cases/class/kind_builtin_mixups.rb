# Built-in modules and classes cannot be opened with the other keyword.
# rules: class.wrong-kind
begin
  class Kernel
  end
rescue TypeError => e
  p e.class
end

begin
  module String
  end
rescue TypeError => e
  p e.class
end
