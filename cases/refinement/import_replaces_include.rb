# A refinement cannot include a module.
# rules: refinement.import-methods
# requires: Module#refine
module Helpers
end

begin
  module Patch
    refine(String) { include Helpers }
    puts "included"
  end
rescue TypeError => e
  p e.class
end
