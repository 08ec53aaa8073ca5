# What goes wrong between Ractors.
class Ractor
  class ClosedError < StopIteration; end
  class MovedError < Error; end
  class UnsafeError < Error; end

  class RemoteError < Error
    def initialize(message = nil, ractor: nil)
      super(message)
      @__ractor = ractor
    end

    def ractor = @__ractor
  end

  # The class of an object that has been moved to another Ractor.
  class MovedObject < BasicObject
    def method_missing(*)
      ::Kernel.raise ::Ractor::MovedError, "can not send any methods to a moved object"
    end

    %i[! == != __id__ equal? instance_eval instance_exec].each { |name| alias_method name, :method_missing }
  end
end
