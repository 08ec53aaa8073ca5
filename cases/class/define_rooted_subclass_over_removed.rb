# `class ::Box < Base` in `module Elsewhere` meets a removed constant.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Base
end

class Object
  class Box < Base
    @mark = :earlier
  end
  send(:remove_const, :Box)
end

begin
  module Elsewhere
    class ::Box < Base
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
