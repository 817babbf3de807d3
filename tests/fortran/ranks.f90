!> Each rank passes a field to the next, step by step, so that one that starves stops them all.
program ranks
  use checks, only: check
  use mpi_f08, only: MPI_COMM_WORLD, mpi_comm_rank, mpi_comm_size, mpi_finalize, mpi_init
  use tensorwell, only: tw_client
  implicit none
  type(tw_client) :: client
  integer :: field(70, 50), me, count, step

  call mpi_init()
  call mpi_comm_rank(MPI_COMM_WORLD, me)
  call mpi_comm_size(MPI_COMM_WORLD, count)
  call client%connect()
  do step = 1, 300
    field = 1000*me + step
    call client%add_tensor(key(me, step), field)
    call client%take_tensor(key(mod(me + 1, count), step), field, wait=60)
    call check(all(field == 1000*mod(me + 1, count) + step), "the neighbour's field")
  end do
  call client%add_tensor(key(me), step - 1)
  call mpi_finalize()

contains

  character(32) function key(rank, step)
    integer, intent(in) :: rank
    integer, intent(in), optional :: step

    write (key, "(a, i0)") "done/", rank
    if (present(step)) write (key, "(i0, a, i0)") rank, "/", step
  end function key
end program ranks
