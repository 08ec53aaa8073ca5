# A method without a Ruby body cannot be imported.
# rules: refinement.import-methods
# requires: Module#refine
module Helpers
  attr_reader :size
end

begin
  module Patch
    refine(String) { import_methods Helpers }
  end
rescue ArgumentError => e
  p e.class
end
