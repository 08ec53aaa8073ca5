# Neither form of using works in a method.
# rules: refinement.misuse
# requires: Module#refine
module Patch
end

def self.activate
  using Patch
end

module User
  def self.activate
    using Patch
  end
end

begin
  activate
rescue RuntimeError => e
  p e.class
end

begin
  User.activate
rescue RuntimeError => e
  p e.class
end
