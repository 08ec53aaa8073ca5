# A mask can name a module that the exception's class includes.
# rules: thread.mask-matching
# requires: Thread
module Deferrable; end
class Late < StandardError
  include Deferrable
end
begin
  Thread.handle_interrupt(Deferrable => :never) { Thread.current.raise Late; puts "deferred" }
rescue Late => e
  p e.class
end
