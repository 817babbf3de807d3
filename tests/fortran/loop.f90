!> Makes and drops datasets. It stops twice, for its memory to be looked at.
program loop
  use, intrinsic :: iso_fortran_env, only: output_unit
  use tensorwell, only: tw_client, tw_dataset
  implicit none
  type(tw_client) :: client
  integer :: field(100, 50), turn

  field = 1
  call client%connect()
  do turn = 1, 5000
    call step()
    if (turn /= 500 .and. turn /= 5000) cycle
    if (client%exists("d")) print "(a)", "look"
    flush (output_unit)
    read (*, *)
  end do

contains

  subroutine step()
    type(tw_dataset) :: published, abandoned, found

    call client%new_dataset(abandoned)
    call abandoned%set_attribute("note", repeat("x", 1000))
    call abandoned%add_tensor("u", field(:10, :))
    call client%new_dataset(published)
    call published%add_tensor("u", field)
    call client%add_dataset("d", published)
    call client%view_dataset("d", found)
  end subroutine step
end program loop
