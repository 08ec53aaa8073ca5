# The syntax that calls methods behind the program's back, as methods, so that the sweeps treat it like a builtin.
class Syntax
  def splat(left, right) = [*left, *right, *left]
  def splat_call(left, right) = gather(*left, *right, **right, &left)
  def double_splat(left, right) = {**left, left => right, **right}
  def keywords(left, right) = gather(left, key: [right], **left, **right)
  def block_argument(left, right) = gather(*left, &right)
  def interpolate(left, right) = ["#{left}#{right}#{left}", :"#{left}#{right}", /#{left}#{right}/]
  def range(left, right) = [left..right, right...left]
  def hash_literal(left, right) = {left => [right], right => [left], [left] => 1}
  def spread(left, right) = [left, right].map { |first, (second, *others), last = [right], **| [first, second, others, last] }
  def index_assign(left, right) = (left[*right] ||= [right]).then { left[right] += right }
  def extremes(left, right) = [[left, right, left].max, [left, right].min, [left, right].hash, [left, right].include?(2)]
  def pattern(left, right) = ([left, right] in [[*, ^right, *], {b: ^left, **nil}] | [{b: ^right}, [^left, *]])

  def assign(left, right)
    (first, *middle, last), (only,), *others = left, right, *left
    [first, middle, last, only, others]
  end

  def when_splat(left, right)
    case left
    when *right, "b", 2, *left then [left]
    end
  end

  def rescue_splat(left, right)
    raise left, right
  rescue *right, *left, Exception => error
    error
  end

  def loop_over(left, right)
    for first, *others in left do gather(first, *others, *right) end
  end

  private def gather(first = nil, *others, key: nil, **options, &block) = [first, others, key, options, block]
end
