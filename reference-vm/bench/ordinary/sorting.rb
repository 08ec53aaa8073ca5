# Builtin sorts, a heap and a merge sort.
def merge_sort(list)
  return list if list.size < 2
  left = merge_sort(list[0, list.size / 2])
  right = merge_sort(list[list.size / 2..])
  merged = []
  merged << (left.first <= right.first ? left.shift : right.shift) until left.empty? || right.empty?
  merged.concat(left).concat(right)
end

def sift(heap, at, size)
  while (child = at * 2 + 1) < size
    child += 1 if child + 1 < size && heap[child + 1] > heap[child]
    break if heap[at] >= heap[child]
    heap[at], heap[child] = heap[child], heap[at]
    at = child
  end
end

def heap_sort(list)
  (list.size / 2).downto(0) { |at| sift(list, at, list.size) }
  (list.size - 1).downto(1) do |last|
    list[0], list[last] = list[last], list[0]
    sift(list, 0, last)
  end
  list
end

numbers = Array.new(200_000) { |index| index * 7919 % 100_003 }
sorted = numbers.sort
p merge_sort(numbers) == sorted, heap_sort(numbers.dup) == sorted, numbers.sort { |a, b| b <=> a }.last, numbers.sort_by(&:to_s)[777]
