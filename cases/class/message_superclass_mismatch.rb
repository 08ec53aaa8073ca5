# The mismatch message gives the name without its base.
# rules: class.error-messages
module Outer
  class Box
  end
end

begin
  class Outer::Box < Array
  end
rescue TypeError => e
  puts e.message
end
